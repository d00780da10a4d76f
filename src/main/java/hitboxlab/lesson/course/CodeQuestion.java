package hitboxlab.lesson.course;

import hitboxlab.files.RectText;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.TrialScenes;
import hitboxlab.lab.model.Mark;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.lesson.course.PageLayout.Feature;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Listing;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * Which piece of code belongs in a built-in test. Each is run on scenes of every kind, and is right if the test then
 * answers as before. The counterexample is the first scene on which it does not.
 */
public record CodeQuestion(HitTest test, List<Variant> variants) implements Quiz {
    public record Variant(String code, Listing listing, Optional<Scene> counterexample) {
        /** Halts if the test cannot run with it. */
        public static Variant in(Excerpt excerpt, String code) {
            Listing listing =
                    Listing.builtIn(String.join("\n", excerpt.with(code).allLines()));
            return new Variant(
                    code,
                    listing,
                    TrialScenes.quick().stream()
                            .filter(scene -> !agrees(listing, excerpt.test(), scene))
                            .findFirst());
        }
    }

    private static boolean agrees(Listing listing, HitTest test, Scene scene) {
        Trace trace = listing.answer(scene, NumberKind.EXACT);
        return trace.fault().isEmpty() && trace.hit() == test.hits(scene);
    }

    @Override
    public List<Choice> choices(Scene scene) {
        return variants.stream()
                .map(variant -> new Choice(
                        Message.of("verbatim", variant.code), variant.counterexample.isEmpty(), reason(variant, scene)))
                .toList();
    }

    private Message reason(Variant variant, Scene scene) {
        if (variant.counterexample.isEmpty()) {
            return Message.of("why.code.right");
        }
        Trace here = variant.listing.answer(scene, NumberKind.EXACT);
        if (here.fault().isPresent()) {
            return here.fault().get().cause();
        }
        if (here.hit() != test.hits(scene)) {
            return Message.of("why.code.wrong-here", here.hit(), scene.contact().word());
        }
        Scene other = variant.counterexample.get();
        return Message.of("why.code.wrong-elsewhere", RectText.write(other.r1()), RectText.write(other.r2()));
    }

    public Optional<String> rightCode() {
        return variants.stream()
                .filter(variant -> variant.counterexample.isEmpty())
                .map(Variant::code)
                .findFirst();
    }

    @Override
    public Message text() {
        return Message.of("question.code");
    }

    @Override
    public PageLayout revealed(PageLayout open) {
        return open.and(Mark.CONTACT).with(Feature.VERDICT);
    }
}
