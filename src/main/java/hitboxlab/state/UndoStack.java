package hitboxlab.state;

import java.util.ArrayDeque;
import java.util.Deque;

/** Earlier and undone versions of a value. The present one is the caller's. */
public final class UndoStack<T> {
    private static final int DEPTH = 200;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();

    public void remember(T before) {
        past.push(before);
        future.clear();
        if (past.size() > DEPTH) {
            past.removeLast();
        }
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public T undo(T present) {
        return moveOne(present, past, future);
    }

    public T redo(T present) {
        return moveOne(present, future, past);
    }

    private T moveOne(T present, Deque<T> from, Deque<T> to) {
        if (from.isEmpty()) {
            return present;
        }
        to.push(present);
        return from.pop();
    }

    public void clear() {
        past.clear();
        future.clear();
    }

    public void forgetUndone() {
        future.clear();
    }
}
