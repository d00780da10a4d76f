void Move(Rectangle player, int dx, int dy, List<Rectangle> walls)
{
    player.X += dx;
    player.Y += dy;
    foreach (Rectangle wall in walls)
    {
        if (player.IntersectsWith(wall))
        {
            player.X -= dx;
            player.Y -= dy;
        }
    }
}
@expect blocked
@start var p = new Rectangle(X, Y, W, H); var all = new List<Rectangle>();
@wall all.Add(new Rectangle(X, Y, W, H));
@frame Move(p, DX, DY, all);
@x p.X
@y p.Y
