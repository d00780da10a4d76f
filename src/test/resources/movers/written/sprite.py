import pygame


class Player(pygame.sprite.Sprite):
    def __init__(self, x, y, w, h):
        super().__init__()
        self.rect = pygame.Rect(x, y, w, h)
        self.change_x = 0
        self.change_y = 0

    def update(self, walls):
        self.rect.x += self.change_x
        for block in pygame.sprite.spritecollide(self, walls, False):
            if self.change_x > 0:
                self.rect.right = block.rect.left
            else:
                self.rect.left = block.rect.right
        self.rect.y += self.change_y
        for block in pygame.sprite.spritecollide(self, walls, False):
            if self.change_y > 0:
                self.rect.bottom = block.rect.top
            else:
                self.rect.top = block.rect.bottom
@expect passed
@start p = Player(X, Y, W, H); group = []
@wall group.append(Player(X, Y, W, H))
@frame p.change_x = DX; p.change_y = DY; p.update(group)
@x p.rect.x
@y p.rect.y
