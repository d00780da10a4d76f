package hitboxlab.lesson.course;

import hitboxlab.files.RectText;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.TrialScenes;
import hitboxlab.lab.model.Mark;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.lesson.course.PageLayout.Part;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Listing;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * Which piece of code belongs in a built-in test. Each is run on scenes of every kind, and is right if the test then
 * answers as before. The counterexample is the first scene on which it does not.
 */
public record CodeQuestion(HitTest test, List<Candidate> candidates) implements Quiz {
    public record Candidate(String code, Listing listing, Optional<Scene> counterexample) {
        /** Halts if the test cannot run with it. */
        public static Candidate in(Excerpt excerpt, String code) {
            Listing listing =
                    Listing.builtIn(String.join("\n", excerpt.with(code).allLines()));
            return new Candidate(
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
        return candidates.stream()
                .map(candidate -> new Choice(
                        Message.of("verbatim", candidate.code),
                        candidate.counterexample.isEmpty(),
                        reason(candidate, scene)))
                .toList();
    }

    private Message reason(Candidate candidate, Scene scene) {
        if (candidate.counterexample.isEmpty()) {
            return Message.of("why.code.right");
        }
        Trace here = candidate.listing.answer(scene, NumberKind.EXACT);
        if (here.fault().isPresent()) {
            return here.fault().get().cause();
        }
        if (here.hit() != test.hits(scene)) {
            return Message.of("why.code.wrong-here", here.hit(), scene.contact().word());
        }
        Scene other = candidate.counterexample.get();
        return Message.of("why.code.wrong-elsewhere", RectText.write(other.r1()), RectText.write(other.r2()));
    }

    public Optional<String> rightCode() {
        return candidates.stream()
                .filter(candidate -> candidate.counterexample.isEmpty())
                .map(Candidate::code)
                .findFirst();
    }

    @Override
    public Message text() {
        return Message.of("question.code");
    }

    @Override
    public PageLayout revealed(PageLayout open) {
        return open.and(Mark.CONTACT).with(Part.VERDICT);
    }
}
