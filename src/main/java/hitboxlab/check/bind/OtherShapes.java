package hitboxlab.check.bind;

import hitboxlab.check.names.Meaning;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.Plan;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.lang.syntax.SourceRange;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A circle, a point or a test on one axis is not a faulty test of two rectangles. */
final class OtherShapes {
    private static final Pattern POINT = Pattern.compile("(?i).*(point|pt|mouse|cursor|click|touch|vec|pos).*");

    private OtherShapes() {}

    /** What else the code seems to test, if it does. */
    static Optional<Fault> in(Binding binding, Owners owners, DryRun survey, Plan plan) {
        SourceRange at = plan.entry().head();
        boolean oneAxis = Stream.of(Axis.values())
                .anyMatch(axis -> binding.measures()
                        .noneMatch(measure ->
                                !measure.meaning().isSize() && measure.meaning().isOn(axis)));
        if (oneAxis
                && survey.entered.size() == 1
                && !plan.entry().name().isEmpty()
                && plan.entry().parameters().size() != 2) {
            return Optional.of(at.notUnderstood("code.one-axis").fault());
        }
        for (Which which : Which.values()) {
            boolean sizeless = !binding.knowsSize(which, Axis.X) && !binding.knowsSize(which, Axis.Y);
            boolean bareNumbers = binding.sources().entrySet().stream()
                    .filter(entry -> entry.getValue() instanceof Source.Measure measure && measure.which() == which)
                    .allMatch(entry -> entry.getKey().isOutermost()
                            || entry.getKey().parent().equals(plan.self()));
            boolean onlyPosition = binding.measures()
                    .allMatch(measure ->
                            measure.which() != which || measure.meaning().part() == Meaning.Part.POSITION);
            if (binding.hasRadius(which)) {
                return Optional.of(at.notUnderstood("code.circle").fault());
            } else if (sizeless
                    && onlyPosition
                    && (bareNumbers || POINT.matcher(owners.of(which)).matches())) {
                return Optional.of(at.notUnderstood("code.point").fault());
            }
        }
        return Optional.empty();
    }
}
