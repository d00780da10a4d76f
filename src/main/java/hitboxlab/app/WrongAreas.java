package hitboxlab.app;

import hitboxlab.diagnosis.Shading;
import hitboxlab.geometry.Rect;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Model;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The places on the (vx, vy) map at which a lab's function answers wrongly. They are worked out in the background. */
public final class WrongAreas extends Model {
    private final Background background;
    private Shading.@Nullable Key shown;
    private Shading shading = Shading.NONE;

    WrongAreas(Executor window) {
        background = new Background(window);
    }

    public List<Rect> areas() {
        return shading.wrong();
    }

    void update(Lab lab, boolean visible) {
        Shading.Key wanted = visible ? Shading.Key.of(lab.state().place(), lab.scene()) : null;
        if (Objects.equals(wanted, shown)) {
            return;
        }
        shown = wanted;
        background.cancel();
        show(Shading.NONE);
        if (wanted != null) {
            background.run(() -> Shading.of(wanted), Shading.NONE, this::show);
        }
    }

    private void show(Shading next) {
        shading = next;
        changed();
    }
}
