package hitboxlab.state;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Something that views read and follow. */
public abstract class Model {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void forget(Runnable listener) {
        listeners.remove(listener);
    }

    protected void changed() {
        for (Runnable listener : listeners) {
            listener.run();
        }
    }
}
