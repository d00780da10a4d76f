package hitboxlab.shell.model;

import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing at a time to tell the user, whatever view is showing. */
public final class Notices extends Model {
    private volatile @Nullable Message current;

    public Optional<Message> current() {
        return Optional.ofNullable(current);
    }

    /** May be called from any thread, and listeners hear of it on that thread. */
    public void show(Message notice) {
        current = notice;
        changed();
    }

    /** Says whether there was one. */
    public boolean dismiss() {
        boolean shown = current != null;
        if (shown) {
            current = null;
            changed();
        }
        return shown;
    }

    /** For a notice whose cause may have gone. Any other stays. */
    void withdraw(String key) {
        if (current().filter(notice -> notice.key().equals(key)).isPresent()) {
            dismiss();
        }
    }

    /** One below the other. With none, the present notice stays. */
    public void showAll(List<Message> lines) {
        lines.stream().reduce((first, next) -> Message.of("lines", first, next)).ifPresent(this::show);
    }
}
