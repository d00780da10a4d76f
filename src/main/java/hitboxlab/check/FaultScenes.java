package hitboxlab.check;

import hitboxlab.geometry.Scene;
import hitboxlab.geometry.TrialScenes;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.steps.Listing;
import java.util.List;
import java.util.stream.Stream;

/** Finds the scenes of which a hit test's failure is as true as it is of its own counterexample. */
public record FaultScenes(Report report, NumberKind numbers) {
    private static final int MOST_SCENES = 12;

    /** The list is empty unless a hit test has failed. Making it runs the function on many scenes. */
    public List<Scene> plainestFirst() {
        if (!(report.finding() instanceof Finding.Failed failed)) {
            return List.of();
        }
        Stream<Scene> others = TrialScenes.quick().stream()
                .map(report.listing().orElseThrow()::fitted)
                .filter(this::includes);
        return Stream.concat(Stream.of(failed.scene()), others)
                .distinct()
                .limit(MOST_SCENES)
                .toList();
    }

    public boolean includes(Scene scene) {
        if (!(report.finding() instanceof Finding.Failed failed)) {
            return false;
        }
        Listing function = report.listing().orElseThrow();
        // Where a repair needs another convention, most wrong scenes show only the convention, and not the slip.
        boolean comparable = report.repair().flatMap(Repair::convention).isEmpty()
                && scene.contact() == failed.scene().contact()
                && scene.places() <= failed.scene().places()
                && scene.hasPlainSizes()
                && function.allowsSizesOf(scene);
        if (!comparable) {
            return scene.equals(failed.scene());
        }
        Trace here = function.answer(scene, numbers);
        Trace there = function.answer(failed.scene(), numbers);
        return here.hit() == there.hit() && here.fault().equals(there.fault());
    }
}
