package hitboxlab.shell.view;

import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Translator;
import java.util.List;

/** The guide: one page, with each topic's name beside a few sentences about it. */
record GuidePainter(Translator words) implements HelpPage {
    private static final double MARGIN = 20;
    private static final double NAME_WIDTH = 100;
    private static final double TEXT_WIDTH = 460;
    private static final double GAP = 16;
    private static final List<Topic> TOPICS = List.of(
            new Topic("help.guide.idea", "help.guide.idea.text"),
            new Topic("view.explore", "help.guide.explore.text"),
            new Topic("view.lesson", "help.guide.lesson.text"),
            new Topic("view.games", "help.guide.games.text"),
            new Topic("view.my-code", "help.guide.my-code.text"),
            new Topic("help.guide.teaching", "help.guide.teaching.text"));

    private record Topic(String nameKey, String textKey) {}

    private double heightOf(Pen pen, Topic topic) {
        return pen.height(words.say(topic.textKey), TextStyle.BODY, TEXT_WIDTH);
    }

    @Override
    public Box size(Pen pen) {
        double height =
                TOPICS.stream().mapToDouble(topic -> heightOf(pen, topic) + GAP).sum() - GAP;
        return new Box(0, 0, NAME_WIDTH + TEXT_WIDTH + 2 * MARGIN, height + 2 * MARGIN);
    }

    @Override
    public void paint(Pen pen) {
        double y = MARGIN;
        for (Topic topic : TOPICS) {
            double height = heightOf(pen, topic);
            pen.text(
                    words.say(topic.nameKey),
                    MARGIN,
                    y + TextStyle.BODY.lineHeight() / 2,
                    TextStyle.TITLE,
                    pen.colors().r1());
            pen.paragraph(
                    words.say(topic.textKey),
                    new Box(MARGIN + NAME_WIDTH, y, TEXT_WIDTH, height + GAP),
                    TextStyle.BODY,
                    pen.colors().ink());
            y += height + GAP;
        }
    }

    @Override
    public List<String> lines() {
        return TOPICS.stream()
                .map(topic -> words.say(topic.nameKey) + "\n" + words.say(topic.textKey))
                .toList();
    }
}
