package hitboxlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.app.FileDialogs;
import hitboxlab.app.FileKind;
import hitboxlab.files.SceneFile;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * The monkey's files. It answers the file dialogs at random, and holds that a file changes only when a save was asked
 * for, and then only to the scene that belongs in it. Each scene file has its own name as its title, which no edit of
 * the scene changes and no unrelated scene has.
 */
final class MonkeyFiles implements FileDialogs {
    private final Random random;
    private final Path folder;
    private final Map<Path, String> texts = new LinkedHashMap<>();
    private int copies;
    private boolean saveWasAsked;
    private SceneFile sceneToSave;
    int saves;
    int questions;

    MonkeyFiles(Path folder, Random random) throws IOException {
        this.folder = folder;
        this.random = random;
        for (String name : List.of("a", "b", "float")) {
            String numbers = name.equals("float") ? "numbers = float\n" : "";
            create(name + ".hitbox", "# mine\ntitle = " + name + ".hitbox\nr1 = 0,0,4,3\nr2 = 5,1,6,2\n" + numbers);
        }
        create("table.csv", "x1,y1,w1,h1,x2,y2,w2,h2\n0,0,4,3,4,3,6,2\n");
        create("broken.hitbox", "r1 = 1");
    }

    private void create(String name, String text) throws IOException {
        texts.put(Files.writeString(folder.resolve(name), text), text);
    }

    Path any() {
        return List.copyOf(texts.keySet()).get(random.nextInt(texts.size()));
    }

    void expectSaveOf(SceneFile scene) {
        saveWasAsked = true;
        sceneToSave = scene;
    }

    /** To be called when no file work is under way. */
    void check() throws IOException, BadInput {
        for (Map.Entry<Path, String> file : texts.entrySet()) {
            String now = Files.readString(file.getKey());
            if (!now.equals(file.getValue())) {
                assertThat(saveWasAsked)
                        .as("a save was asked for before %s changed", file.getKey())
                        .isTrue();
                assertThat(now).startsWith("# mine\ntitle = " + file.getKey().getFileName());
                if (sceneToSave != null) {
                    assertThat(SceneFile.parse(now)).isEqualTo(sceneToSave);
                }
                file.setValue(now);
                saves++;
            }
        }
        saveWasAsked = false;
        sceneToSave = null;
    }

    @Override
    public Optional<Path> fileToOpen(Optional<Path> start) {
        return Optional.of(any());
    }

    @Override
    public Optional<Path> fileToSave(Optional<Path> start, String suggestion, FileKind kind) {
        return random.nextBoolean() ? Optional.empty() : Optional.of(folder.resolve("copy-" + copies++));
    }

    /** An older document of a file that has been saved since. */
    @Override
    public boolean mayReplace(Message question) {
        return random.nextBoolean();
    }

    @Override
    public Answer aboutUnsavedChanges(Path file) {
        questions++;
        Answer answer = List.of(Answer.values()).get(random.nextInt(Answer.values().length));
        saveWasAsked |= answer == Answer.SAVE;
        return answer;
    }
}
