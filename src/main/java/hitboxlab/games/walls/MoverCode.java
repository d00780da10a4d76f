package hitboxlab.games.walls;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.CodeTrace;
import hitboxlab.games.world.Detection;
import hitboxlab.games.world.Pair;
import hitboxlab.games.world.Referee;
import hitboxlab.games.world.ShownCode;
import hitboxlab.games.world.StepSubject;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.recording.Frame;
import hitboxlab.recording.replay.FramePicture;
import hitboxlab.recording.replay.MoverListing;
import hitboxlab.recording.replay.StepWords;
import hitboxlab.steps.Step;
import hitboxlab.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A mover as a game's listing, and one of its frames as what a game has detected. */
record MoverCode(MoverListing listing) implements ShownCode {
    /** The player is the first body. A hit is a wall that the whole move would end in. */
    static Detection detection(MoverListing listing, Frame move, List<Body> bodies, List<Body> near) {
        Function<Body, Pair> withPlayer = wall -> Pair.of(0, wall.number());
        Rect wanted = move.situation().wanted();
        List<Pair> hits = near.stream()
                .filter(wall -> new Scene(wanted, wall.rect()).contact() == Contact.OVERLAPPING)
                .sorted(Comparator.comparing((Body wall) -> !stopsSideways(move, wall)))
                .map(withPlayer)
                .toList();
        List<Step<StepSubject>> steps = StepWords.allOf(move, listing).stream()
                .map(step -> codeStep(step, near))
                .toList();
        return new Detection(
                bodies,
                near.stream().map(withPlayer).toList(),
                hits,
                List.of(),
                new Referee.Report(List.of(), true, move.cost()),
                new CodeTrace(new MoverCode(listing), "", steps, Map.of(), Map.of()));
    }

    /** The floor is hit in nearly every frame, so any other wall is the one to watch. */
    private static boolean stopsSideways(Frame move, Body wall) {
        return new Scene(move.after().box(), wall.rect()).along(Axis.Y).contact() == Contact.OVERLAPPING;
    }

    private static Step<StepSubject> codeStep(Step<FramePicture> step, List<Body> near) {
        FramePicture picture = step.picture();
        List<Body> about = Stream.concat(
                        Stream.of(Level.player(picture.now())),
                        near.stream().filter(wall -> picture.wall().equals(Optional.of(wall.rect()))))
                .toList();
        return step.with(new StepSubject(about, Optional.empty(), Optional.of(picture)));
    }

    @Override
    public List<String> lines(String testName) {
        return listing.lines();
    }

    @Override
    public Map<String, Which> owners() {
        return Map.of("player", Which.R1, "wall", Which.R2);
    }

    @Override
    public boolean hasStepOn(int line) {
        return false;
    }

    @Override
    public int keyLine() {
        SourceRange entry = listing.mover().entry().range();
        return (entry.line() + entry.lastLine()) / 2;
    }

    @Override
    public Message advice() {
        return Message.of("two-sentences", Message.of("sentence", listing.title()), listing.advice());
    }
}
