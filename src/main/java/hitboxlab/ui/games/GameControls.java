package hitboxlab.ui.games;

import hitboxlab.draw.Look;
import hitboxlab.draw.Type;
import hitboxlab.games.Arcade;
import hitboxlab.games.Crowd;
import hitboxlab.games.Game;
import hitboxlab.games.Rules;
import hitboxlab.lab.HitTest;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Card;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Follow;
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

    static JButton play(Look look, Arcade arcade, GameCommands commands) {
        JButton play = button(look, "play", "button.play", commands.play());
        Follow.model(
                arcade,
                play,
                () -> play.setText(look.words().say(arcade.isPlaying() ? "button.pause" : "button.play")));
        return play;
    }

    static Card transport(Look look, Arcade arcade, GameCommands commands) {
        JPanel row = Controls.panel(look.colors().card(), "insets 2 4 2 4, gap 4, fillx", "[][][][][]push[]", "");
        row.add(play(look, arcade, commands), "w 84::");
        row.add(button(look, "frame-back", "button.back", commands.frame(-1)), "w 44!");
        row.add(button(look, "frame-forward", "button.forward", commands.frame(1)), "w 44!");
        row.add(button(look, "next-hit", "command.next-hit", commands.nextHit()));
        row.add(button(look, "restart", "command.restart", commands.restart()));
        row.add(button(look, "inspect", "command.inspect", commands.inspect()));
        Card card = new Card(look, "[0:0, grow, fill]", "[]");
        card.add(row);
        return card;
    }

    static Card options(Look look, Arcade arcade, GameCommands commands) {
        JPanel list = Controls.panel(
                look.colors().card(), "insets 2 4 2 4, gap 4 3, wrap 2, fillx", "[fill][grow, fill]", "");
        for (HitTest test : HitTest.values()) {
            list.add(
                    quiet(Controls.choice(
                            look,
                            arcade,
                            "test-" + Message.slug(test),
                            commands.test(test),
                            look.colors().ink())),
                    test == HitTest.CENTER ? "span, split 2, growx" : "growx");
        }
        boolean crowd = arcade.game() == Game.CROWD;
        for (Arcade.Option option : crowd ? List.of(Arcade.Option.PAUSE_ON_HIT) : List.of(Arcade.Option.values())) {
            list.add(
                    quiet(Controls.check(look, arcade, Message.slug(option), commands.option(option))),
                    crowd ? "" : "span");
        }
        if (arcade.game() != Game.TREASURE) {
            list.add(quiet(Controls.check(look, arcade, "method", commands.method())), "span");
        }
        if (crowd) {
            slider(
                    list,
                    look,
                    arcade,
                    "game.boxes",
                    new JSlider(Crowd.FEWEST, Crowd.MOST),
                    () -> arcade.found().colliders().size(),
                    arcade::setCrowdSize);
        } else if (arcade.game() == Game.SQUIDS) {
            slider(
                    list,
                    look,
                    arcade,
                    "game.laser",
                    new JSlider(1, Rules.FASTEST_LASER),
                    () -> arcade.frame().rules().laserSpeed(),
                    speed -> arcade.changeRules(rules -> rules.withLaserSpeed(speed)));
            list.add(
                    Controls.label(
                            look,
                            look.words().say("game.laser.hint"),
                            Type.SMALL,
                            look.colors().muted()),
                    "span");
        }
        Card card = new Card(look, "[0:0, grow, fill]", "[]");
        card.add(list);
        return card;
    }

    private static void slider(
            JPanel list, Look look, Arcade arcade, String key, JSlider slider, IntSupplier value, IntConsumer change) {
        JLabel label = Controls.label(look, "", Type.BODY, look.colors().ink());
        label.setLabelFor(slider);
        slider.setName("amount");
        slider.setOpaque(false);
        slider.setValue(value.getAsInt());
        slider.addChangeListener(event -> change.accept(slider.getValue()));
        Follow.model(arcade, slider, () -> {
            slider.setValue(value.getAsInt());
            label.setText(look.words().say(key, value.getAsInt()));
        });
        list.add(label, "w 120::");
        list.add(quiet(slider), "w 0:0");
    }

    private static JButton button(Look look, String name, String faceKey, Command command) {
        return quiet(Controls.button(look, name, faceKey, command));
    }

    static <T extends JComponent> T quiet(T control) {
        control.setRequestFocusEnabled(false);
        return control;
    }
}
