import pygame

def move(rect, movement, tiles):
    rect.x += movement[0]
    rect.y += movement[1]
    hits = [tile for tile in tiles if rect.colliderect(tile)]
    for tile in hits:
        if movement[0] > 0:
            rect.right = tile.left
        elif movement[0] < 0:
            rect.left = tile.right
        if movement[1] > 0:
            rect.bottom = tile.top
        elif movement[1] < 0:
            rect.top = tile.bottom
    return rect
@expect jump
@start p = pygame.Rect(X, Y, W, H); group = []
@wall group.append(pygame.Rect(X, Y, W, H))
@frame p = move(p, [DX, DY], group)
@x p.x
@y p.y
