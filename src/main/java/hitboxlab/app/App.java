package hitboxlab.app;

import hitboxlab.geometry.Scene;
import hitboxlab.lab.Example;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Model;
import hitboxlab.lab.Moves;
import java.util.Objects;

/** The running program, apart from its window. Listeners hear of changes that need the window rebuilt. */
public final class App extends Model {
    private final Lab explore;
    private Theme theme;

    public App(Launch launch) {
        theme = Objects.requireNonNullElse(launch.theme(), Theme.LIGHT);
        Scene asked = new Scene(
                Objects.requireNonNullElse(launch.r1(), Example.START.r1()),
                Objects.requireNonNullElse(launch.r2(), Example.START.r2()));
        explore = new Lab(launch.r1() == null && launch.r2() == null ? Example.tour() : Moves.startingAt(asked));
    }

    public Lab explore() {
        return explore;
    }

    public Theme theme() {
        return theme;
    }

    public void setTheme(Theme next) {
        theme = next;
        changed();
    }

    public static String version() {
        return Objects.requireNonNullElse(App.class.getPackage().getImplementationVersion(), "dev");
    }
}
