#pragma once

#include "editor/importing/AssetMonitor.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tsumiki {

class Meters;

/// The project's budgets, and the facts, limits, credit and licence of the selected assets.
class AssetInspector : public QWidget {
    Q_OBJECT

public:
    explicit AssetInspector(AssetMonitor& monitor, QWidget* parent = nullptr);

    void showAssets(const QStringList& names);

private:
    /// A text that the settings keep for each asset.
    struct NoteField {
        Dictionary<QString> Settings::*notes;
        QString label;
        QString placeholder;
        QLineEdit* edit;
    };

    /// Empty unless just one is selected.
    QString only() const { return m_names.size() == 1 ? m_names.first() : QString(); }
    QWidget* createNotes();
    void showBudgets();
    void showNotes();
    void setNote(const NoteField& field, const QString& text);
    void dropUnusedClips();

    AssetMonitor& m_monitor;
    QStringList m_names;
    /// Counts the selections, so that what is typed for one undoes apart from the next.
    int m_selection = 0;
    Meters* m_budgets;
    QPushButton* m_makeLarge;
    QLabel* m_title;
    QLabel* m_details;
    QCheckBox* m_isMusic;
    std::array<NoteField, 2> m_fields;
    QWidget* m_notes;
    QPushButton* m_dropClips;
    Meters* m_modelLimits;
};

} // namespace tsumiki
