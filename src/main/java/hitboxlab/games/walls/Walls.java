package hitboxlab.games.walls;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.Setting;
import hitboxlab.games.world.World;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Push;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.recording.Frame;
import hitboxlab.recording.Player;
import hitboxlab.recording.replay.FramePicture;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The player after one frame's move. The world keeps what the move began with, so that it can be run again in steps,
 * or by another mover. "Stood" is the height at which the player last stood.
 */
record Walls(
        MoverListing listing,
        Player before,
        Motion motion,
        Frame move,
        Optional<Mishap> older,
        int stood,
        List<Rect> trail,
        int frames)
        implements World {
    static final Setting GRAVITY = Setting.onOrOff("gravity");

    private static final int TRAIL_EVERY = 6;
    private static final int TRAIL_LENGTH = 5;

    static Walls start(MoverListing listing) {
        Player player = listing.mover().start(Level.START);
        return new Walls(
                listing,
                player,
                Motion.AT_REST,
                run(listing, player, Motion.AT_REST, false),
                Optional.empty(),
                Level.START.y().intValue(),
                List.of(),
                0);
    }

    private static Frame run(MoverListing listing, Player player, Motion motion, boolean inSteps) {
        List<Rect> walls = Level.near(player.box(), motion.dx(), motion.dy()).stream()
                .map(Body::rect)
                .toList();
        BigDecimal dx = BigDecimal.valueOf(motion.dx());
        BigDecimal dy = BigDecimal.valueOf(motion.dy());
        return inSteps
                ? listing.mover().moveInSteps(player, dx, dy, walls)
                : listing.mover().move(player, dx, dy, walls);
    }

    Rect box() {
        return move.after().box();
    }

    Optional<Mishap> mishap() {
        return Mishap.in(move, listing.checklist()).or(() -> older);
    }

    @Override
    public boolean showsAFault() {
        return Mishap.in(move, listing.checklist()).isPresent();
    }

    /** A mishap begins, or the player is stopped on a side on which it was free. */
    @Override
    public boolean hasNewsSince(World before) {
        return before instanceof Walls last
                && ((showsAFault() && !last.showsAFault())
                        || !last.stoppedSides().containsAll(stoppedSides()));
    }

    private List<Push.Side> stoppedSides() {
        return FramePicture.ofFrame(move).pushes().stream().map(Push::side).toList();
    }

    @Override
    public Rect field() {
        return Level.FIELD;
    }

    @Override
    public List<Body> bodies() {
        return Stream.concat(Stream.of(Level.player(box())), Level.WALLS.stream())
                .toList();
    }

    /** Another mover makes this frame's move again, from the same place. */
    @Override
    public Walls under(Rules rules) {
        MoverListing next = rules.mover().orElse(listing);
        if (next.equals(listing)) {
            return this;
        }
        Player player = next.mover().start(before.box());
        return new Walls(
                next, player, motion, run(next, player, motion, false), Optional.empty(), stood, trail, frames);
    }

    @Override
    public Detection detect(Rules rules) {
        return MoverCode.detection(
                listing,
                run(listing, before, motion, true),
                bodies(),
                Level.near(before.box(), motion.dx(), motion.dy()));
    }

    @Override
    public Walls tick(Detection detection, Rules rules, PlayerInput input) {
        Motion ended = motion.after(move);
        Motion next = ended.next(input, rules.isOn(GRAVITY));
        List<Rect> longer = frames % TRAIL_EVERY == 0
                ? Stream.concat(Stream.of(box()), trail.stream())
                        .limit(TRAIL_LENGTH)
                        .toList()
                : trail;
        return new Walls(
                listing,
                move.after(),
                next,
                run(listing, move.after(), next, false),
                mishap().flatMap(Mishap::older),
                ended.standing() ? box().y().intValue() : stood,
                longer,
                frames + 1);
    }

    @Override
    public PlayerInput autopilot(Rules rules) {
        return rules.isOn(GRAVITY) ? Pilot.jumping(box(), stood) : Pilot.flying(box());
    }

    @Override
    public Outcome outcome() {
        if (move.fault().isPresent() || new Scene(box(), Level.FIELD).contact() != Contact.OVERLAPPING) {
            return Outcome.LOST;
        }
        return new Scene(box(), Level.GOAL).contact() == Contact.OVERLAPPING ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public Optional<Message> keys(Rules rules) {
        return Optional.of(Message.of(rules.isOn(GRAVITY) ? "walls.keys" : "walls.keys.floating"));
    }

    @Override
    public Message status(Rules rules, Detection detection) {
        return switch (outcome()) {
            case PLAYING -> Message.of("walls.goal");
            case WON -> Message.of("walls.won", BigDecimal.valueOf(frames * 10L / GameFrame.PER_SECOND, 1));
            case LOST ->
                move.fault()
                        .map(fault -> Message.of("walls.stopped", fault.reason()))
                        .orElse(Message.of("walls.lost"));
        };
    }
}
