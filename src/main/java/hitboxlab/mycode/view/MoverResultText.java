package hitboxlab.mycode.view;

import hitboxlab.mover.course.CourseResult;
import hitboxlab.mover.course.Trial;
import hitboxlab.mycode.check.MoveReport;
import hitboxlab.mycode.model.CheckedMover;
import hitboxlab.mycode.model.MoverTool;
import hitboxlab.mycode.view.ReportLine.Kind;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What My Code's panel says of a mover. */
final class MoverResultText {
    private MoverResultText() {}

    /** An accessible description has a sentence in place of the diff. */
    static List<ReportLine> of(MoverTool tool, boolean spoken) {
        if (tool.last().isEmpty() || (spoken && tool.isBusy())) {
            return List.of(new ReportLine(Kind.HEADING, Message.of("function.busy")));
        }
        CheckedMover checked = tool.last().get();
        MoveReport report = checked.report();
        List<ReportLine> lines = new ArrayList<>(verdict(report));
        report.repair().ifPresent(repair -> {
            lines.addAll(ToolResultText.change(repair, checked.source(), spoken));
            lines.add(ReportLine.plain(Message.of("mover.repair.passes")));
        });
        if (report.holdsNoMover()) {
            lines.add(ReportLine.plain(Message.of("course.only-a-test")));
        }
        // With the slip found, what usually causes the symptom would only mislead.
        report.explanation().stream()
                .skip(1)
                .filter(any -> report.repair().isEmpty() || report.sureCause().isPresent())
                .map(ReportLine::plain)
                .forEach(lines::add);
        report.result().ifPresentOrElse(result -> lines.addAll(otherSymptoms(result)), () -> lines.addAll(shapes()));
        lines.addAll(ToolResultText.assumptions(report.assumptions()));
        return lines;
    }

    private static List<ReportLine> verdict(MoveReport report) {
        if (report.refusal().isPresent()) {
            return List.of(
                    new ReportLine(Kind.HEADING, Message.of("function.not-yet")),
                    new ReportLine(Kind.REFUSAL, report.refusal().get().reason()));
        }
        return report.failure()
                .map(failure -> List.of(
                        new ReportLine(Kind.FAILED, Message.of("sentence", failure.title())),
                        ReportLine.plain(report.explanation().get(0))))
                .orElse(List.of(
                        new ReportLine(Kind.PASSED, Message.of("course.passed")),
                        ReportLine.plain(Message.of("course.passed.says", Trial.ALL.size()))));
    }

    private static List<ReportLine> otherSymptoms(CourseResult result) {
        List<ReportLine> lines = new ArrayList<>(listed(
                "course.also",
                result.failures().stream()
                        .filter(other -> !result.failure().equals(Optional.of(other)))
                        .map(other -> Message.of("sentence", other.title()))));
        lines.addAll(listed(
                "course.notes",
                result.notes().stream()
                        .map(note ->
                                Message.of("two-sentences", Message.of("sentence", note.title()), note.usualCause()))));
        return lines;
    }

    private static List<ReportLine> shapes() {
        return listed(MoveReport.SHAPES.get(0).key(), MoveReport.SHAPES.stream().skip(1));
    }

    private static List<ReportLine> listed(String labelKey, Stream<Message> items) {
        return ReportLine.listed(Message.of(labelKey), items.toList());
    }
}
