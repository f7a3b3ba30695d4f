#pragma once

#include "editor/texts/TextModel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace tsumiki {

class TextTable;

/// Chooses which texts the tab shows, and replaces words in those.
class TextFilterBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` go at the end of its first row.
    TextFilterBar(TextModel& texts, TextTable& table, QWidget* tools);

    /// Shows every text, and keeps the language.
    void clear();
    void showLanguage(const QString& language);

Q_SIGNALS:
    void announced(const QString& message);

private:
    void layOut(QWidget* tools);
    void showFilter();
    void showCount();
    void apply();
    /// Adds that row's texts as they would be after replacing, and returns how many places those are.
    int replaceInRow(int row, std::vector<GameText>& changed) const;
    void replaceNext();
    void replaceAll();

    TextModel& m_texts;
    TextTable& m_table;
    QComboBox* m_map;
    QComboBox* m_speaker;
    QComboBox* m_language;
    QCheckBox* m_isOnlyUntranslated;
    QLineEdit* m_wanted;
    QCheckBox* m_matchesCase;
    QLineEdit* m_replacement;
    QAction* m_replace;
    QAction* m_replaceAll;
    QLabel* m_count;
};

} // namespace tsumiki
