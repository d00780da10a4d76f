def 移动(x, y, w, h, dx, dy, walls):
    # 先走 x，再走 y
    x += dx
    for wx, wy, ww, wh in walls:
        if x < wx + ww and wx < x + w and y < wy + wh and wy < y + h:
            x = wx - w if dx > 0 else wx + ww
    y += dy
    for wx, wy, ww, wh in walls:
        if x < wx + ww and wx < x + w and y < wy + wh and wy < y + h:
            y = wy - h if dy > 0 else wy + wh
    return x, y
@expect passed
@start px, py, pw, ph = X, Y, W, H; group = []
@wall group.append((X, Y, W, H))
@frame px, py = 移动(px, py, pw, ph, DX, DY, group)
@x px
@y py
