var box = Rect2()
var walls = []

func move(velocity):
	box.position.x += velocity.x
	for wall in walls:
		if box.intersects(wall):
			box.position.x = wall.position.x - box.size.x if velocity.x > 0 else wall.end.x
	box.position.y += velocity.y
	for wall in walls:
		if box.intersects(wall):
			box.position.y = wall.position.y - box.size.y if velocity.y > 0 else wall.end.y
@expect passed
@start box = Rect2(X, Y, W, H); walls = []
@wall walls.append(Rect2(X, Y, W, H))
@frame move(Vector2(DX, DY))
@x box.position.x
@y box.position.y
