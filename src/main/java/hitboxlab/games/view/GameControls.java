package hitboxlab.games.view;

import hitboxlab.code.HitTest;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSlider;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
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
                    withoutTakingFocus(Controls.choice(
                            appearance,
                            runner,
                            "test-" + Message.slug(test),
                            commands.test(test),
                            appearance.colors().ink())),
                    test == HitTest.CENTER ? "span, split 2, growx" : "growx");
        }
        Game game = runner.game();
        // A lone option shares its row with the game's method.
        String placing = game.options().size() == 1 && game.betterMethod().isPresent() ? "" : "span";
        for (GameRunner.Option option : game.options()) {
            list.add(
                    withoutTakingFocus(
                            Controls.check(appearance, runner, Message.slug(option), commands.option(option))),
                    placing);
        }
        game.betterMethod()
                .ifPresent(method -> list.add(
                        withoutTakingFocus(Controls.check(appearance, runner, "method", commands.toggle(method))),
                        "span"));
        game.slider().ifPresent(amount -> addSlider(list, appearance, runner, amount));
        Card card = new Card(appearance, "[0:0, grow, fill]", "[]");
        card.add(list);
        return card;
    }

    private static void addSlider(JPanel list, Appearance appearance, GameRunner runner, GameSlider amount) {
        Game game = runner.game();
        JSlider slider = new JSlider(amount.least(), amount.most(), amount.value(runner));
        JLabel label = Controls.label(
                appearance, "", TextStyle.BODY, appearance.colors().ink());
        label.setLabelFor(slider);
        slider.setName("amount");
        slider.setOpaque(false);
        slider.addChangeListener(event -> amount.set(runner, slider.getValue()));
        Follow.model(runner, slider, () -> {
            // Another game is shown a moment before its own controls replace these.
            if (runner.game().equals(game)) {
                slider.setValue(amount.value(runner));
                label.setText(appearance.words().say(amount.label(amount.value(runner))));
            }
        });
        list.add(label, "w 120::");
        list.add(withoutTakingFocus(slider), "w 0:0");
        amount.hint()
                .ifPresent(hint -> list.add(
                        Controls.label(
                                appearance,
                                appearance.words().say(hint),
                                TextStyle.SMALL,
                                appearance.colors().muted()),
                        "span"));
    }

    private static JButton button(Appearance appearance, String name, String faceKey, Command command) {
        return withoutTakingFocus(Controls.button(appearance, name, faceKey, command));
    }

    static <T extends JComponent> T withoutTakingFocus(T control) {
        control.setRequestFocusEnabled(false);
        return control;
    }
}
