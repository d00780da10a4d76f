package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Lab;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.NumberField;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The stage, and under it its buttons and the eight numbers. Nothing lies over the stage. */
public final class StageCard {
    /** A learner's long name is cut short, so that the numbers keep their room. */
    private static final String NAME = "sizegroup name, wmax 88";

    private StageCard() {}

    /** How many rows the controls under the stage take. */
    public enum Rows {
        /** The numbers and the buttons side by side. */
        ONE,
        /** The buttons above the numbers. */
        TWO,
        /** The buttons above a row for each rectangle, which leaves room for long numbers in a narrow card. */
        THREE
    }

    /** The switches go before the buttons. */
    public static Card build(
            Appearance appearance, Lab lab, Camera camera, Stage stage, List<JComponent> switches, Rows rows) {
        JPanel buttons =
                Controls.panel(appearance.colors().card(), "insets 4 4 0 4, gap 2, nogrid, fillx, hidemode 3", "", "");
        switches.forEach(buttons::add);
        JCheckBox snap = Controls.check(appearance, lab, "snap", LabCommands.snap(lab));
        snap.setToolTipText(snap.getText());
        snap.setText(appearance.words().say("button.snap"));
        buttons.add(snap, "gapleft push, gapright 4");
        buttons.add(
                Controls.button(appearance, "zoom-out", "button.zoom-out", LabCommands.zoom(lab, camera, -1)), "w 28!");
        buttons.add(
                Controls.button(appearance, "zoom-in", "button.zoom-in", LabCommands.zoom(lab, camera, 1)), "w 28!");
        buttons.add(Controls.button(appearance, "fit", "button.fit", LabCommands.fit(lab, camera)));
        Card card = new Card(appearance, "[0:0, grow, fill]", "[0:0, grow, fill][]");
        card.add(stage, "wrap");
        if (rows != Rows.ONE) {
            card.add(buttons, "wrap");
            card.add(numbers(appearance, lab, stage, rows == Rows.THREE), "growx");
        } else {
            card.add(numbers(appearance, lab, stage, rows == Rows.THREE), "split 2, growx");
            card.add(buttons, "growx 0, aligny top");
        }
        return card;
    }

    private static JPanel numbers(Appearance appearance, Lab lab, Stage stage, boolean rowEach) {
        String beforeR2 = rowEach ? "newline" : "gapleft 8:16";
        JPanel row = Controls.panel(appearance.colors().card(), "insets 4 6 2 4, gap 2, nogrid, fillx", "", "");
        for (Which which : Which.values()) {
            JLabel name = Controls.label(
                    appearance,
                    which.variable(),
                    TextStyle.STRONG,
                    appearance.colors().of(which));
            name.setName(which.variable() + "-name");
            Follow.model(lab, name, () -> name.setText(stage.names().of(which)));
            row.add(name, which == Which.R1 ? NAME : NAME + ", " + beforeR2);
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
        row.add(label, "gapleft 5:8");
        row.add(field, "w 30:40:96, growx");
    }
}
