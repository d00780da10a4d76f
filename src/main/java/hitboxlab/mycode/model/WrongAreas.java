package hitboxlab.mycode.model;

import hitboxlab.geometry.Rect;
import hitboxlab.lab.model.Lab;
import hitboxlab.state.Background;
import hitboxlab.state.Model;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Works out, in the background, the offsets of r1's center from r2's at which a lab's function answers wrongly. */
public final class WrongAreas extends Model {
    private final Background background;
    private WrongCells.@Nullable Key shown;
    private WrongCells cells = WrongCells.NONE;

    WrongAreas(Executor window) {
        background = new Background(window);
    }

    public List<Rect> areas() {
        return cells.wrong();
    }

    /** Says whether there is a shading, or one is being worked out. */
    public boolean isActive() {
        return shown != null;
    }

    void update(Lab lab, boolean visible) {
        WrongCells.Key wanted = visible ? WrongCells.Key.of(lab.state().cursor(), lab.scene()) : null;
        if (Objects.equals(wanted, shown)) {
            return;
        }
        shown = wanted;
        background.cancel();
        show(WrongCells.NONE);
        if (wanted != null) {
            background.run(() -> WrongCells.of(wanted), WrongCells.NONE, this::show);
        }
    }

    private void show(WrongCells next) {
        cells = next;
        changed();
    }
}
