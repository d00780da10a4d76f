import pygame

def walk(player, dx, dy, walls):
    if player.move(dx, 0).collidelist(walls) == -1:
        player.move_ip(dx, 0)
    if player.move(0, dy).collidelist(walls) == -1:
        player.move_ip(0, dy)
@expect passed
@start p = pygame.Rect(X, Y, W, H); group = []
@wall group.append(pygame.Rect(X, Y, W, H))
@frame walk(p, DX, DY, group)
@x p.x
@y p.y
