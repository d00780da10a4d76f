package hitboxlab.mycode.model;

import hitboxlab.check.Finding;
import hitboxlab.check.OnlyIf;
import hitboxlab.check.Repair;
import hitboxlab.check.Report;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.TrialScenes;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.steps.CodePlace;
import hitboxlab.steps.Listing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One text and what its check found. The scenes are those that show its fault, the plainest first. */
public record CheckedDraft(long draftId, String source, NumberKind numbers, Report report, List<Scene> scenes) {
    private static final int MOST_SCENES = 12;

    /** It runs the function on many scenes, so it belongs in the background with the check. */
    static CheckedDraft of(long draftId, String source, NumberKind numbers, Report report) {
        CheckedDraft bare = new CheckedDraft(draftId, source, numbers, report, List.of());
        if (!(report.finding() instanceof Finding.Failed failed)) {
            return bare;
        }
        Stream<Scene> others = bare.function().stream()
                .flatMap(function -> TrialScenes.quick().stream().map(function::fitted))
                .filter(bare::showsItsFault);
        List<Scene> scenes = Stream.concat(Stream.of(failed.scene()), others)
                .distinct()
                .limit(MOST_SCENES)
                .toList();
        return new CheckedDraft(draftId, source, numbers, report, scenes);
    }

    /** Empty if it cannot run. */
    public Optional<Listing> function() {
        return report.listing().filter(any -> !(report.finding() instanceof Finding.Refused));
    }

    /** Where the code cannot run, or else what its repair would change. */
    public Optional<CodePlace> fault() {
        if (report.finding() instanceof Finding.Refused refused
                && refused.place().isPresent()) {
            return refused.place().map(CodePlace::of);
        }
        return report.repair()
                .map(repair ->
                        new CodePlace(repair.edit().start(), repair.edit().end()));
    }

    /** A margin is a proviso too, but there is no choice that says it is meant. */
    public Optional<OnlyIf> acceptableProviso() {
        return report.finding() instanceof Finding.Failed failed
                ? failed.proviso()
                        .filter(proviso -> proviso.convention().isPresent()
                                || proviso.numbers().isPresent())
                : Optional.empty();
    }

    /** Whether every word of the finding is as true of this scene as of its own counterexample. */
    boolean showsItsFault(Scene scene) {
        if (!(report.finding() instanceof Finding.Failed failed) || function().isEmpty()) {
            return false;
        }
        Listing function = function().get();
        // Where a repair needs another convention, most wrong scenes show only the convention, and not the slip.
        boolean comparable = report.repair().flatMap(Repair::convention).isEmpty()
                && scene.contact() == failed.scene().contact()
                && scene.places() <= failed.scene().places()
                && hasPlainSizes(scene)
                && function.allowsSizesOf(scene);
        if (!comparable) {
            return scene.equals(failed.scene());
        }
        Trace here = function.answer(scene, numbers);
        Trace there = function.answer(failed.scene(), numbers);
        return here.hit() == there.hit() && here.fault().equals(there.fault());
    }

    private static boolean hasPlainSizes(Scene scene) {
        return Stream.of(scene.r1(), scene.r2())
                .allMatch(rect -> rect.width().signum() > 0 && rect.height().signum() > 0);
    }
}
