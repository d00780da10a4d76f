package hitboxlab.mycode.view;

import hitboxlab.check.Finding;
import hitboxlab.check.Mistake;
import hitboxlab.check.Repair;
import hitboxlab.check.Report;
import hitboxlab.lab.model.RoundingDifference;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.mycode.model.RepairDiff;
import hitboxlab.mycode.view.ReportLine.Kind;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;

/** What My Code's panel says under each tool. */
final class ToolResultText {
    private ToolResultText() {}

    /** An accessible description keeps to the three cases' own words, and has a sentence in place of the diff. */
    static List<ReportLine> of(MyCodeTools tools, boolean spoken) {
        if (tools.tool() == MyCodeTools.Tool.HUNT) {
            return hunt(tools, answer(tools, spoken));
        }
        FunctionTool tool = tools.function();
        if (tool.last().isEmpty() || (spoken && tool.isBusy())) {
            return List.of(new ReportLine(Kind.HEADING, Message.of("function.busy")));
        }
        List<ReportLine> lines =
                report(tool.last().get().report(), tool.last().get().source(), spoken);
        if (tool.runsInLab()) {
            lines.add(tool.describesScene() ? answer(tools, spoken) : ReportLine.plain(Message.of("function.unfit")));
            RoundingDifference.of(tool.lab().state().cursor(), tool.lab().scene())
                    .forEach(said -> lines.add(ReportLine.plain(said)));
        }
        return lines;
    }

    /** What qualifies the verdict comes straight after it, where it is seen without scrolling. */
    private static List<ReportLine> report(Report report, String source, boolean spoken) {
        List<Message> sentences = report.finding().sentences();
        List<ReportLine> rest =
                sentences.stream().skip(1).map(ReportLine::plain).toList();
        List<ReportLine> lines = new ArrayList<>();
        // Code that cannot run is mostly code that is half typed, which is no cause for alarm.
        if (report.finding() instanceof Finding.Refused && !spoken) {
            lines.add(new ReportLine(Kind.HEADING, Message.of("function.not-yet")));
        }
        lines.add(new ReportLine(kindOf(report.finding()), sentences.get(0)));
        report.warnings()
                .forEach(warning -> lines.add(new ReportLine(Kind.WARNING, Message.of("function.warning", warning))));
        report.repair().ifPresent(repair -> {
            lines.addAll(change(repair, source, spoken));
            lines.add(ReportLine.plain(repair.why()));
            lines.add(ReportLine.plain(repair.promise()));
        });
        boolean passed = report.finding() instanceof Finding.Passed;
        lines.addAll(passed ? assumptions(report.assumptions()) : rest);
        lines.addAll(passed ? rest : assumptions(report.assumptions()));
        report.names().map(ReportLine::plain).ifPresent(lines::add);
        return lines;
    }

    private static Kind kindOf(Finding finding) {
        if (finding instanceof Finding.Failed failed && failed.proviso().isPresent()) {
            return Kind.PROVISO;
        }
        if (finding instanceof Finding.Refused) {
            return Kind.REFUSAL;
        }
        return finding instanceof Finding.Passed ? Kind.PASSED : Kind.FAILED;
    }

    static List<ReportLine> change(Repair repair, String source, boolean spoken) {
        List<ReportLine> lines = new ArrayList<>();
        RepairDiff diff = RepairDiff.of(repair.edit(), source);
        if (spoken || !diff.showsTheChange()) {
            lines.add(new ReportLine(Kind.LABEL, Message.of("function.repair.words", repair.change())));
        } else {
            lines.add(new ReportLine(Kind.LABEL, Message.of("function.repair.line", repair.line())));
            diff.removed().forEach(row -> lines.add(ReportLine.code(Kind.REMOVED, row)));
            diff.added().forEach(row -> lines.add(ReportLine.code(Kind.ADDED, row)));
        }
        return lines;
    }

    /** The chooser above the editor shows the language. */
    static List<ReportLine> assumptions(List<Message> all) {
        return ReportLine.listed(
                Message.of("function.assumed"),
                all.stream()
                        .filter(assumption -> !assumption.key().equals("assumed.language"))
                        .toList());
    }

    private static List<ReportLine> hunt(MyCodeTools tools, ReportLine answer) {
        Mistake mistake = tools.hunt().mistake();
        int number = tools.hunt().number();
        if (tools.hunt().isCaught()) {
            return List.of(
                    new ReportLine(Kind.PASSED, Message.of("hunt.caught", number, Mistake.values().length)),
                    ReportLine.plain(mistake.explanation()),
                    ReportLine.plain(mistake.fix()),
                    answer);
        }
        return List.of(
                new ReportLine(Kind.HEADING, Message.of("hunt.title", number, Mistake.values().length)),
                ReportLine.plain(tools.hunt().isHinted() ? mistake.hint() : Message.of("hunt.task")),
                answer);
    }

    private static ReportLine answer(MyCodeTools tools, boolean spoken) {
        Message caseWord = spoken
                ? tools.lab().scene().contact().word()
                : tools.lab().state().heading();
        StepCursor cursor = tools.lab().state().cursor();
        Trace trace = cursor.listing().answer(tools.lab().scene(), cursor.numbers());
        // The code of a hunt is not the learner's own.
        Message here = tools.tool() == MyCodeTools.Tool.HUNT
                ? Message.of("function.here", trace.hit(), caseWord)
                : Message.of("function.here." + Message.slug(tools.lab().scene().contact()), trace.hit());
        return ReportLine.plain(trace.fault().map(Fault::reason).orElse(here));
    }
}
