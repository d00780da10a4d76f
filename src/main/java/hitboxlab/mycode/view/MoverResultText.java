package hitboxlab.mycode.view;

import hitboxlab.check.Checker;
import hitboxlab.check.Finding;
import hitboxlab.check.Report;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.mycode.model.CheckedMover;
import hitboxlab.mycode.model.MoverTool;
import hitboxlab.mycode.view.ReportLine.Kind;
import hitboxlab.recording.course.CourseResult;
import hitboxlab.recording.course.Trial;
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
        Report report = checked.report();
        List<Message> sentences = report.finding().sentences();
        List<ReportLine> lines = new ArrayList<>();
        if (report.course().isEmpty()) {
            lines.add(new ReportLine(Kind.HEADING, Message.of("function.not-yet")));
            lines.add(new ReportLine(Kind.REFUSAL, sentences.get(0)));
        } else {
            boolean passed = report.finding().hasPassed();
            lines.add(new ReportLine(passed ? Kind.PASSED : Kind.FAILED, sentences.get(0)));
            lines.add(ReportLine.plain(passed ? Message.of("course.passed.says", Trial.ALL.size()) : sentences.get(1)));
        }
        report.repair().ifPresent(repair -> {
            lines.addAll(ToolResultText.change(repair, checked.source(), spoken));
            lines.add(ReportLine.plain(repair.promise()));
        });
        if (holdsNoMover(report)) {
            lines.add(ReportLine.plain(Message.of("course.only-a-test")));
        }
        sentences.stream().skip(2).map(ReportLine::plain).forEach(lines::add);
        report.course().ifPresentOrElse(result -> lines.addAll(otherSymptoms(result)), () -> lines.addAll(shapes()));
        lines.addAll(ToolResultText.assumptions(report.assumptions()));
        return lines;
    }

    static boolean holdsNoMover(Report report) {
        return report.finding() instanceof Finding.Refused refused && refused.topic() == Fault.Topic.NO_MOVER;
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
        return listed(
                Checker.MOVER_SHAPES.get(0).key(), Checker.MOVER_SHAPES.stream().skip(1));
    }

    private static List<ReportLine> listed(String labelKey, Stream<Message> items) {
        return ReportLine.listed(Message.of(labelKey), items.toList());
    }
}
