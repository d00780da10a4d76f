package hitboxlab.games.view;

import hitboxlab.code.HitTest;
import hitboxlab.games.model.Crowd;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.Rules;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** The buttons under a game and the options beside it. A click leaves the keyboard with the game. */
final class GameControls {
    private GameControls() {}

    static JButton play(Appearance appearance, GameRunner runner, GameCommands commands) {
        JButton play = button(appearance, "play", "button.play", commands.play());
        Follow.model(
                runner,
                play,
                () -> play.setText(appearance.words().say(runner.isPlaying() ? "button.pause" : "button.play")));
        return play;
    }

    static Card transport(Appearance appearance, GameRunner runner, GameCommands commands) {
        JPanel row = Controls.panel(appearance.colors().card(), "insets 2 4 2 4, gap 4, fillx", "[][][][][]push[]", "");
        row.add(play(appearance, runner, commands), "w 84::");
        row.add(button(appearance, "frame-back", "button.back", commands.frame(-1)), "w 44!");
        row.add(button(appearance, "frame-forward", "button.forward", commands.frame(1)), "w 44!");
        row.add(button(appearance, "next-hit", "command.next-hit", commands.nextHit()));
        row.add(button(appearance, "restart", "command.restart", commands.restart()));
        row.add(button(appearance, "inspect", "command.inspect", commands.inspect()));
        Card card = new Card(appearance, "[0:0, grow, fill]", "[]");
        card.add(row);
        return card;
    }

    static Card options(Appearance appearance, GameRunner runner, GameCommands commands) {
        JPanel list = Controls.panel(
                appearance.colors().card(), "insets 2 4 2 4, gap 4 3, wrap 2, fillx", "[fill][grow, fill]", "");
        for (HitTest test : HitTest.values()) {
            list.add(
                    quiet(Controls.choice(
                            appearance,
                            runner,
                            "test-" + Message.slug(test),
                            commands.test(test),
                            appearance.colors().ink())),
                    test == HitTest.CENTER ? "span, split 2, growx" : "growx");
        }
        boolean crowd = runner.game() == Game.CROWD;
        for (GameRunner.Option option :
                crowd ? List.of(GameRunner.Option.PAUSE_ON_HIT) : List.of(GameRunner.Option.values())) {
            list.add(
                    quiet(Controls.check(appearance, runner, Message.slug(option), commands.option(option))),
                    crowd ? "" : "span");
        }
        if (runner.game() != Game.TREASURE) {
            list.add(quiet(Controls.check(appearance, runner, "method", commands.method())), "span");
        }
        if (crowd) {
            slider(
                    list,
                    appearance,
                    runner,
                    "game.boxes",
                    new JSlider(Crowd.FEWEST, Crowd.MOST),
                    () -> runner.detection().colliders().size(),
                    runner::setCrowdSize);
        } else if (runner.game() == Game.SQUIDS) {
            slider(
                    list,
                    appearance,
                    runner,
                    "game.laser",
                    new JSlider(1, Rules.FASTEST_LASER),
                    () -> runner.frame().rules().laserSpeed(),
                    speed -> runner.changeRules(rules -> rules.withLaserSpeed(speed)));
            list.add(
                    Controls.label(
                            appearance,
                            appearance.words().say("game.laser.hint"),
                            TextStyle.SMALL,
                            appearance.colors().muted()),
                    "span");
        }
        Card card = new Card(appearance, "[0:0, grow, fill]", "[]");
        card.add(list);
        return card;
    }

    private static void slider(
            JPanel list,
            Appearance appearance,
            GameRunner runner,
            String key,
            JSlider slider,
            IntSupplier value,
            IntConsumer change) {
        JLabel label = Controls.label(
                appearance, "", TextStyle.BODY, appearance.colors().ink());
        label.setLabelFor(slider);
        slider.setName("amount");
        slider.setOpaque(false);
        slider.setValue(value.getAsInt());
        slider.addChangeListener(event -> change.accept(slider.getValue()));
        Follow.model(runner, slider, () -> {
            slider.setValue(value.getAsInt());
            label.setText(appearance.words().say(key, value.getAsInt()));
        });
        list.add(label, "w 120::");
        list.add(quiet(slider), "w 0:0");
    }

    private static JButton button(Appearance appearance, String name, String faceKey, Command command) {
        return quiet(Controls.button(appearance, name, faceKey, command));
    }

    static <T extends JComponent> T quiet(T control) {
        control.setRequestFocusEnabled(false);
        return control;
    }
}
