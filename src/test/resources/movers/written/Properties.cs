public class Sprite
{
    public float X { get; set; }
    public float Y { get; set; }
    public float Width { get; set; }
    public float Height { get; set; }
    public float VelocityX, VelocityY;
    public float Right => X + Width;
    public float Bottom => Y + Height;

    public void Update(List<Sprite> tiles)
    {
        X += VelocityX;
        Y += VelocityY;
        foreach (var tile in tiles)
        {
            float overlapX = Math.Min(Right - tile.X, tile.Right - X);
            float overlapY = Math.Min(Bottom - tile.Y, tile.Bottom - Y);
            if (overlapX <= 0 || overlapY <= 0) continue;
            if (overlapX < overlapY) X += Right - tile.X < tile.Right - X ? -overlapX : overlapX;
            else Y += Bottom - tile.Y < tile.Bottom - Y ? -overlapY : overlapY;
        }
    }
}
@expect snag
@start var p = new Sprite { X = X, Y = Y, Width = W, Height = H }; var all = new List<Sprite>();
@wall all.Add(new Sprite { X = X, Y = Y, Width = W, Height = H });
@frame p.VelocityX = DX; p.VelocityY = DY; p.Update(all);
@x p.X
@y p.Y
