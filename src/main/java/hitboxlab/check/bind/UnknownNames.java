package hitboxlab.check.bind;

import hitboxlab.check.find.PasteDefinitions;
import hitboxlab.check.find.Samples;
import hitboxlab.check.names.Guess;
import hitboxlab.check.names.Meaning;
import hitboxlab.check.names.Vocabulary;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.External;
import hitboxlab.lang.run.Plan;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.PastedType;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.text.BadInput;
import hitboxlab.text.Spelling;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This class tells a name that is a slip from one that rightly comes from outside the paste. */
final class UnknownNames {
    private static final List<String> USUAL_FIELDS = List.of(
            "width",
            "height",
            "left",
            "right",
            "bottom",
            "position",
            "center",
            "centerX",
            "centerY",
            "size",
            "Width",
            "Height",
            "Left",
            "Right",
            "Bottom",
            "getWidth",
            "getHeight");
    private static final Set<String> REAL_WORDS =
            Set.of("weight", "light", "night", "might", "fight", "sight", "tight", "eight", "lift", "side", "enter");

    private UnknownNames() {}

    /** It throws at a name that has no meaning here, but is one slip away from a name that has. */
    static void refuseSlips(List<NumberInput> unexplained, DryRun dryRun, Plan plan) {
        for (NumberInput input : unexplained) {
            refuseSlip(input.thing(), input.needed(), dryRun, plan);
        }
    }

    static void refuseSlip(External thing, boolean needed, DryRun dryRun, Plan plan) {
        for (External part = thing; !part.name().isEmpty(); part = part.parent()) {
            DryRun.Seen how = dryRun.seen.get(part);
            boolean variable =
                    part.isOutermost() || (part.parent().equals(plan.self()) && isWrittenBare(part, how, plan));
            String name = part.name();
            if (how == null || REAL_WORDS.contains(name) || isDefined(part, plan) || Samples.isMotion(name)) {
                continue;
            }
            Optional<String> meant = variable
                    ? Spelling.nearest(name, variablesOf(dryRun)).filter(word -> !isSibling(name, word))
                    : Optional.empty();
            if (meant.isEmpty()
                    && Guess.allFor(List.of(name)).stream()
                            .allMatch(guess -> guess.weak() || !name.matches(".*[A-Z_].*"))
                    && Vocabulary.meaningOf(name) == null
                    && Vocabulary.pointOf(name) == null
                    && (needed || !variable)) {
                meant = Spelling.nearest(name, fieldsOf(dryRun)).filter(word -> !isSibling(name, word));
            }
            if (meant.isPresent()
                    && !(variable
                            && Character.isUpperCase(name.charAt(0))
                            && !how.members.isEmpty()
                            && name.length() > 1)) {
                throw how.at.misspelt(name, meant.get());
            }
        }
    }

    private static boolean isWrittenBare(External field, DryRun.@Nullable Seen how, Plan plan) {
        return how != null
                && how.at.start() > 0
                && ".>".indexOf(plan.program().source().charAt(how.at.start() - 1)) < 0
                && how.at.in(plan.program().source()).equals(field.name());
    }

    static boolean isDefined(External thing, Plan plan) {
        if (!thing.isOutermost()) {
            PastedType type = plan.definitions().typeOf(thing.parent());
            return type != null && type.memberNames().contains(thing.name());
        }
        return thing.equals(plan.self())
                || plan.definitions().declarationOf(thing.name()) != null
                || plan.program().types().containsKey(thing.name())
                || isParameter(thing, plan);
    }

    static boolean isParameter(External thing, Plan plan) {
        return IntStream.range(0, plan.entry().parameters().size())
                .mapToObj(plan::parameter)
                .anyMatch(thing::equals);
    }

    /** speedX beside speedY, and box2 beside box1, are meant to differ. */
    private static boolean isSibling(String name, String other) {
        String pattern = "[XYZWH\\d]|_[xyzwh]$|[xyz]$";
        return name.length() == other.length() && name.replaceAll(pattern, "").equals(other.replaceAll(pattern, ""));
    }

    private static Set<String> variablesOf(DryRun dryRun) {
        Set<String> names = new LinkedHashSet<>();
        for (Routine routine : dryRun.entered) {
            routine.parameters().forEach(parameter -> names.add(parameter.name()));
            names.addAll(routine.setters().keySet());
        }
        return names;
    }

    private static Set<String> fieldsOf(DryRun dryRun) {
        Set<String> names = new LinkedHashSet<>();
        dryRun.seen.keySet().stream()
                .map(External::name)
                .filter(name -> Vocabulary.meaningOf(name) != null)
                .forEach(names::add);
        names.addAll(dryRun.derived);
        names.addAll(USUAL_FIELDS);
        return names;
    }

    /** In "a.x + w", beside "a.h", the w has lost its owner, and is not a size from elsewhere. */
    static void refuseStraySize(NumberInput input, Owners owners, Plan plan) {
        External thing = input.thing();
        boolean plainWord = thing.name().matches("w|h|width|height");
        if (!thing.isOutermost() || !plainWord || isDefined(thing, plan)) {
            return;
        }
        boolean othersHaveOwners = Stream.of(Which.values())
                .allMatch(which -> owners.meaningsOf(owners.of(which)).stream().anyMatch(Meaning::isSize));
        if (othersHaveOwners) {
            throw input.at().rejected("code.unknown", BadInput.quote(thing.name()));
        }
    }

    /** Where methods must say "this.x", a bare x beside it is not defined. */
    static void refuseLostSelf(DryRun dryRun, Plan plan) {
        CodeLanguage language = plan.program().language();
        DryRun.Seen self = dryRun.seen.get(plan.self());
        PastedType type = plan.definitions().typeOf(plan.self());
        Set<String> members = new HashSet<>(self == null ? Set.of() : self.members);
        members.addAll(type == null ? Set.of() : type.memberNames());
        dryRun.seen.forEach((thing, how) -> {
            boolean bare = thing.isOutermost() && how.live && !isDefined(thing, plan);
            boolean fieldLike = members.contains(thing.name())
                    || (self != null && thing.name().matches("[xywh]"));
            if (bare && fieldLike && !language.hasImplicitThis()) {
                String meant = language.self() + "." + thing.name();
                throw how.at.misspelt(thing.name(), meant);
            }
        });
    }

    /** A sample written as {x: 1, width: 4} has no "w". */
    static void refuseFieldsThatSamplesLack(DryRun dryRun, Plan plan, PasteDefinitions definitions) {
        dryRun.seen.forEach((thing, how) -> {
            Statement sample = thing.isOutermost() || !thing.parent().isOutermost() || isParameter(thing.parent(), plan)
                    ? null
                    : definitions.declarationOf(thing.parent().name());
            if (sample != null
                    && how.asNumber
                    && Patterns.valueOf(sample) instanceof Expression.Fields object
                    && !definitions.isChangedLater(thing.name())) {
                List<String> keys = object.parts().stream()
                        .map(part -> part instanceof Expression.Named named ? named.name() : "")
                        .toList();
                Meaning meaning = Vocabulary.meaningOf(thing.name());
                Optional<String> meant = keys.stream()
                        .filter(key -> meaning != null && meaning.equals(Vocabulary.meaningOf(key)))
                        .findFirst();
                if (meant.isPresent() && !keys.contains(thing.name())) {
                    throw how.at.misspelt(thing.name(), meant.get());
                }
            }
        });
    }

    static void refuseFieldsThatTheLibraryLacks(DryRun dryRun, Plan plan, InputKinds kinds) {
        dryRun.seen.forEach((thing, how) -> {
            String type = thing.isOutermost()
                    ? ""
                    : kinds.types().apply(thing.parent()).name();
            boolean written = how.at.in(plan.program().source()).equals(thing.name());
            if (written && kinds.library().lacksField(type, thing.name())) {
                throw how.at.rejected("code.no-field", type, BadInput.quote(thing.name()));
            }
        });
    }
}
