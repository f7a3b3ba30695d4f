#pragma once

#include "editor/edits/SheetImport.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace tsumiki {

/// Says which of several images that came together became sprites, and why the others did not. It is hidden at first.
class SheetReport : public QWidget {
    Q_OBJECT

public:
    explicit SheetReport(Document& document);

    void showSheets(std::vector<ImportedSheet> sheets);

Q_SIGNALS:
    void spriteWanted(const QString& name);
    /// By the best guess at each one's layout, for the author to correct.
    void slicingWanted(const QStringList& images);

private:
    const ImportedSheet* current() const;
    QStringList unsliced() const;
    void followSprites(const QStringList& paths);
    void refresh();

    Document& m_document;
    /// Those that came with no sprite are first.
    std::vector<ImportedSheet> m_sheets;
    QLabel* m_summary;
    QTreeWidget* m_list;
    QPushButton* m_sliceOne;
    QPushButton* m_sliceRest;
};

} // namespace tsumiki
