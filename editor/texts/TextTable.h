#pragma once

#include "editor/texts/TextModel.h"

#include <QTableView>

namespace tsumiki {

/// The Texts tab's page. A text goes into the document letter by letter, and Enter leads on to the next.
class TextTable : public QTableView {
    Q_OBJECT

public:
    explicit TextTable(TextModel& texts);

    /// Null where there is none, and while the model is behind the document.
    const GameText* currentText() const;
    /// By default in the column that it is in.
    void goTo(int row, int column = -1);

Q_SIGNALS:
    void currentTextChanged();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void fitColumns();
    void rememberPlace();
    void returnToPlace();

    struct Place {
        QString holder = {};
        std::string path = {};
        int row = 0;
        int column = TextModel::Source;
        int columnCount = 0;
        int scroll = 0;
    };

    TextModel& m_texts;
    /// Where it was when the model was last reset.
    Place m_place;
};

} // namespace tsumiki
