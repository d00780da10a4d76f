function blockRectangle(r1, r2) {
  var side = "none";
  var vx = (r1.x + r1.width / 2) - (r2.x + r2.width / 2);
  var vy = (r1.y + r1.height / 2) - (r2.y + r2.height / 2);
  var halfWidths = r1.width / 2 + r2.width / 2;
  var halfHeights = r1.height / 2 + r2.height / 2;
  if (Math.abs(vx) < halfWidths && Math.abs(vy) < halfHeights) {
    var overlapX = halfWidths - Math.abs(vx);
    var overlapY = halfHeights - Math.abs(vy);
    if (overlapX >= overlapY) {
      side = vy > 0 ? "top" : "bottom";
      r1.y += vy > 0 ? overlapY : -overlapY;
    } else {
      side = vx > 0 ? "left" : "right";
      r1.x += vx > 0 ? overlapX : -overlapX;
    }
  }
  return side;
}
@expect passed
@start let p = {x: X, y: Y, width: W, height: H}, all = [];
@wall all.push({x: X, y: Y, width: W, height: H});
@frame p.x += DX; p.y += DY; all.forEach(w => blockRectangle(p, w));
@x p.x
@y p.y
