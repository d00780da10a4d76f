void Move(ref Rectangle player, int dx, int dy, List<Rectangle> walls)
{
    player.X += dx;
    foreach (var wall in walls)
    {
        if (player.IntersectsWith(wall))
            player.X = dx > 0 ? wall.Left - player.Width : wall.Right;
    }
    player.Y += dy;
    foreach (var wall in walls)
    {
        if (player.IntersectsWith(wall))
            player.Y = dy > 0 ? wall.Top - player.Height : wall.Bottom;
    }
}
@expect passed
@start var p = new Rectangle(X, Y, W, H); var all = new List<Rectangle>();
@wall all.Add(new Rectangle(X, Y, W, H));
@frame Move(ref p, DX, DY, all);
@x p.X
@y p.Y
