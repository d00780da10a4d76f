package hitboxlab.check.bind;

import hitboxlab.check.Choices;
import hitboxlab.check.Convention;
import hitboxlab.check.names.Meaning;
import hitboxlab.check.names.Vocabulary;
import hitboxlab.lang.run.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which conventions a paste settles, by its names, its getters or its library, and which are still open to try. */
final class Conventions {
    static final Pattern CENTERS = Pattern.compile("rectMode\\((p\\.)?CENTER|transform\\.(position|localPosition)");
    private static final Pattern DRAWN_FROM_CENTER =
            Pattern.compile("(?i)(rect|rectangle|image)\\([^;\\n]{0,60}\\bx ?- ?[\\w.]{1,30} ?/ ?2");

    private static final Pattern HALF_TAKEN_OFF = Pattern.compile("(?i)-.{0,60}(/ ?2|\\.5|half|>> ?1)");

    /** How a constructor or the getters of the paste work out the edges. */
    enum Edges {
        NOT_DEFINED,
        FROM_A_CORNER,
        FROM_THE_CENTER
    }

    private final Choices choices;
    private final boolean usesCenters;
    private final boolean drawsFromCenter;
    private final boolean yGrowsUp;

    Conventions(String source, Choices choices) {
        this.choices = choices;
        usesCenters = CENTERS.matcher(source).find();
        drawsFromCenter = DRAWN_FROM_CENTER.matcher(source).find();
        yGrowsUp = Convention.hintsAtYUp(source);
    }

    static Edges edgesIn(DryRun survey, Plan plan) {
        boolean defined = survey.derived.stream()
                .map(Vocabulary::meaningOf)
                .anyMatch(meaning -> meaning != null && !meaning.isSize() && meaning.part() != Meaning.Part.POSITION);
        if (!defined) {
            return Edges.NOT_DEFINED;
        }
        boolean halved = survey.reached.stream()
                .filter(statement -> !plan.entry().range().contains(statement.range()))
                .anyMatch(statement -> HALF_TAKEN_OFF
                        .matcher(statement.range().in(plan.program().source()))
                        .find());
        return halved ? Edges.FROM_THE_CENTER : Edges.FROM_A_CORNER;
    }

    /** Those that need no word from the learner. The first is the one to judge by if none is right. */
    List<Convention> settled(Binding binding, Edges edges) {
        List<Convention.Box> boxes = new ArrayList<>(binding.settled());
        boolean halves =
                binding.measures().anyMatch(measure -> measure.meaning().part() == Meaning.Part.HALF);
        if (edges == Edges.FROM_THE_CENTER || halves || usesCenters) {
            boxes.add(boxes.contains(Convention.Box.CORNER_SIZE) ? 0 : boxes.size(), Convention.Box.CENTER_SIZE);
        } else if (drawsFromCenter) {
            boxes.add(Convention.Box.CENTER_SIZE);
        }
        List<Convention.Box> allowed = choices.box().map(List::of).orElse(boxes);
        boolean upToo =
                edges != Edges.NOT_DEFINED || yGrowsUp || choices.yAxis().isPresent();
        return open().filter(convention -> allowed.contains(convention.box()))
                .filter(convention -> upToo || convention.yAxis() == Convention.YAxis.DOWN)
                .sorted(Comparator.comparing(convention -> allowed.indexOf(convention.box())))
                .toList();
    }

    List<Convention> unsettled(Binding binding, Edges edges) {
        List<Convention> settled = settled(binding, edges);
        return open().filter(convention -> !settled.contains(convention))
                .sorted(Comparator.comparing(
                        convention -> convention.box() != settled.get(0).box()))
                .toList();
    }

    /** What the learner has chosen is not tried otherwise. */
    private Stream<Convention> open() {
        return Convention.all().stream()
                .filter(convention -> choices.box().orElse(convention.box()) == convention.box())
                .filter(convention -> choices.yAxis().orElse(convention.yAxis()) == convention.yAxis());
    }
}
