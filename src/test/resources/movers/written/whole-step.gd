var position = Vector2()
var size = Vector2()
var velocity = Vector2()

func step(delta, walls):
	var target = position + velocity * delta
	for wall in walls:
		if Rect2(target, size).intersects(wall):
			return
	position = target
@expect no-slide
@start position = Vector2(X, Y); size = Vector2(W, H); var all = []
@wall all.append(Rect2(X, Y, W, H))
@frame velocity = Vector2(DX, DY); step(1, all)
@x position.x
@y position.y
