package hitboxlab.shell.model;

import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user is being told. A notice ends with the next command, view or notice, except that an error or a loss
 * first stays until it could be read. Any thread may call, and listeners hear of it on that thread.
 */
public final class Notices extends Model {
    /** Slow work that is under way. It shows in every view until the work itself ends it. */
    public record Progress(Message text, int done, int total, Runnable cancel) {}

    private record Notice(Message message, boolean mustBeRead, boolean endsOnceRead) {}

    /** The newest is first. */
    private final List<Notice> shown = new ArrayList<>();

    private volatile @Nullable Progress progress;

    /** The newest is first. */
    public synchronized List<Message> all() {
        return shown.stream().map(Notice::message).toList();
    }

    public Optional<Message> current() {
        return all().stream().findFirst();
    }

    /** Tells of an error or a loss. */
    public void show(Message error) {
        add(new Notice(error, true, false));
    }

    /** Shows errors one below the other. With none, the present notice stays. */
    public void showAll(List<Message> lines) {
        if (!lines.isEmpty()) {
            show(Message.lines(lines));
        }
    }

    /** Says something that may be missed without harm, such as that a save worked. It also ends by itself. */
    public void mention(Message remark) {
        add(new Notice(remark, false, true));
    }

    private synchronized void add(Notice notice) {
        shown.removeIf(old -> old.message.equals(notice.message));
        moveOn();
        shown.add(0, notice);
        changed();
    }

    /** The user has gone on to something else. */
    public synchronized void moveOn() {
        if (!shown.isEmpty()) {
            shown.removeIf(notice -> !notice.mustBeRead);
            shown.replaceAll(notice -> new Notice(notice.message, true, true));
            changed();
        }
    }

    /** These have been in front of the user for as long as it takes to read them. */
    public synchronized void wereRead(List<Message> read) {
        shown.removeIf(notice -> notice.endsOnceRead && read.contains(notice.message));
        shown.replaceAll(notice -> read.contains(notice.message) ? new Notice(notice.message, false, false) : notice);
        changed();
    }

    /** Ends them all at the user's wish, and says whether there were any. */
    public synchronized boolean dismiss() {
        boolean any = !shown.isEmpty();
        shown.clear();
        changed();
        return any;
    }

    /** Ends a notice whose cause may have gone. Any other stays. */
    synchronized void withdraw(String key) {
        if (shown.removeIf(notice -> notice.message.key().equals(key))) {
            changed();
        }
    }

    public Optional<Progress> progress() {
        return Optional.ofNullable(progress);
    }

    void setProgress(@Nullable Progress next) {
        progress = next;
        changed();
    }
}
