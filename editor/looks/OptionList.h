#pragma once

#include "editor/edits/LookEdits.h"
#include "editor/widgets/GamePictures.h"

#include <QListWidget>

namespace tsumiki {

/// The options of one slot, with thumbnails from the runtime, and the actions that add, reorder and remove them.
class OptionList : public QListWidget {
    Q_OBJECT

public:
    explicit OptionList(Document& document, QWidget* parent = nullptr);

    /// An empty name shows nothing.
    void showSlot(const QString& slot);

protected:
    void showEvent(QShowEvent*) override { requestThumbnails(); }

private:
    using Options = std::vector<LookOption>;

    Options options() const;
    void editOptions(const QString& undoText, int nextRow, const std::function<void(Options&)>& change);
    void requestThumbnails();
    void updateActions();

    Document& m_document;
    QString m_slot;
    GamePictures m_pictures;
};

} // namespace tsumiki
