package hitboxlab.lab.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Lab;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.DropDown;
import hitboxlab.widgets.Fold;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.NumberField;
import hitboxlab.widgets.SwappingPanel;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The board, and under it a row of controls. The eight numbers fold out between them. Nothing lies over the stage. */
public final class BoardCard {
    /** A learner's long name is cut short, so that the numbers keep their room. */
    private static final String NAME = "sizegroup name, wmax 88";

    private BoardCard() {}

    /** The view's own controls begin the row, and its layers begin the menu "Show". */
    public static Card build(
            Appearance appearance,
            Board board,
            Fold numbers,
            List<JComponent> controls,
            Supplier<List<Command>> layers) {
        Lab lab = board.lab();
        JPanel row = Controls.panel(appearance.colors().card(), "insets 3 4 0 4, gap 6, nogrid, fill", "", "[fill]");
        for (JComponent control : controls) {
            row.add(control, control instanceof KeyHint ? "growx, pushx" : "");
        }
        row.add(Controls.fold(appearance, numbers, "numbers-fold", numbers.toggle("button.numbers")), "gapleft push");
        row.add(DropDown.ofActions(appearance, "show", Message.of("button.show"), () -> {
            List<Command> commands = new ArrayList<>(layers.get());
            commands.add(LabCommands.snap(lab));
            commands.addAll(LabCommands.zooming(lab, board.camera()));
            return commands;
        }));
        Card card = new Card(appearance, FILL, FILL + "[][1!][30!, fill]");
        card.add(board, "wrap");
        card.add(
                new SwappingPanel(
                        numbers, numbers::isOpen, () -> numbers.isOpen() ? numbers(appearance, board) : new JLabel()),
                "wrap, hmin 0");
        card.add(Controls.panel(appearance.colors().border(), "insets 0", "", ""), "growy, wrap");
        card.add(row);
        return card;
    }

    private static JPanel numbers(Appearance appearance, Board board) {
        Lab lab = board.lab();
        JPanel row = Controls.panel(appearance.colors().card(), "insets 4 6 4 4, gap 2, nogrid, fillx", "", "");
        for (Which which : Which.values()) {
            JLabel name = Controls.label(
                    appearance,
                    which.variable(),
                    TextStyle.STRONG,
                    appearance.colors().of(which));
            name.setName(which.variable() + "-name");
            Follow.model(
                    lab,
                    name,
                    () -> name.setText(board.marks().highlight().names().of(which)));
            row.add(name, which == Which.R1 ? NAME : NAME + ", gapleft 8:16");
            for (boolean size : new boolean[] {false, true}) {
                for (Axis axis : Axis.values()) {
                    addField(row, appearance, lab, which, axis, size);
                }
            }
        }
        return row;
    }

    private static void addField(JPanel row, Appearance appearance, Lab lab, Which which, Axis axis, boolean size) {
        String part = size ? axis.pick("width", "height") : Message.slug(axis);
        NumberField field = new NumberField(
                appearance,
                () -> size
                        ? lab.scene().get(which).size(axis)
                        : lab.scene().get(which).position(axis),
                typed -> lab.edit(scene -> {
                    Rect rect = scene.get(which);
                    return scene.with(
                            which, rect.with(axis, size ? rect.position(axis) : typed, size ? typed : rect.size(axis)));
                }));
        field.setName(which.variable() + "-" + part);
        field.getAccessibleContext().setAccessibleName(appearance.words().say("field.name." + part, which.variable()));
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                lab.select(which);
            }
        });
        Follow.model(lab, field, field::follow);
        JLabel label = Controls.label(
                appearance,
                appearance.words().say("field.label." + part),
                TextStyle.SMALL,
                appearance.colors().muted());
        label.setLabelFor(field);
        row.add(label, "gapleft 4:8");
        row.add(field, "w 30:40:96, growx");
    }
}
