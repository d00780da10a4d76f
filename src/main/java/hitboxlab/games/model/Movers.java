package hitboxlab.games.model;

import hitboxlab.check.Method;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.text.Message;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which listing moves the player, in a game that has a mover: a built-in method, or the one that My Code has lent. */
public final class Movers {
    private final GameRunner runner;
    private final Map<Method, MoverListing> builtIn = new EnumMap<>(Method.class);
    private @Nullable MoverListing own;

    Movers(GameRunner runner) {
        this.runner = runner;
    }

    /** Only while such a game is showing. */
    public MoverListing inUse() {
        return runner.frame().rules().mover().orElseThrow();
    }

    /** Empty while the learner's mover is in use. */
    public Optional<Method> method() {
        Optional<Message> title = runner.frame().rules().mover().map(MoverListing::title);
        return Stream.of(Method.values())
                .filter(method -> title.equals(Optional.of(method.title())))
                .findFirst();
    }

    public Optional<MoverListing> own() {
        return Optional.ofNullable(own);
    }

    public void use(Method method) {
        use(builtIn.computeIfAbsent(method, Method::read));
    }

    public void useOwn() {
        own().ifPresent(this::use);
    }

    public void useNext() {
        List<Method> all = List.of(Method.values());
        int next = method().map(all::indexOf).orElse(-1) + 1;
        if (next == all.size() && own != null) {
            useOwn();
        } else {
            use(all.get(next % all.size()));
        }
    }

    /** Its newer version takes over from an older one that is playing. */
    public void lend(MoverListing listing) {
        own = listing;
        followOwn();
        runner.changed();
    }

    void followOwn() {
        if (runner.game().hasAMover() && method().isEmpty()) {
            useOwn();
        }
    }

    /** The frame's move is made again. Marks on the timeline were of the other mover. */
    private void use(MoverListing listing) {
        if (!listing.equals(inUse())) {
            runner.timeline().forgetAnswers();
            runner.changeRules(rules -> rules.movedBy(listing));
        }
    }
}
