package hitboxlab.shell.model;

import hitboxlab.mycode.model.Draft;
import hitboxlab.state.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The documents whose code has been in the editor. Each is tied to the id of its draft, as a scene's is to its scene.
 */
final class CodeDocuments extends Model {
    private final Draft draft;
    private final Map<Long, Document<String>> byDraftId = new LinkedHashMap<>();

    CodeDocuments(Draft draft) {
        this.draft = draft;
        draft.listen(() -> {
            Document<String> document = byDraftId.get(draft.id());
            if (document != null) {
                document.setContent(draft.text());
            }
            changed();
        });
    }

    Document<String> current() {
        return byDraftId.computeIfAbsent(draft.id(), id -> Document.ofCode(draft.text()));
    }

    List<Document<String>> all() {
        return List.copyOf(byDraftId.values());
    }

    void open(Document<String> document) {
        draft.begin(document.content());
        byDraftId.put(draft.id(), document);
        changed();
    }
}
