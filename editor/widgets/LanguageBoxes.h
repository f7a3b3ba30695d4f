#pragma once

#include "editor/widgets/SettingsForm.h"

class QGridLayout;

namespace tsumiki {

/// A box for each of the game's languages, for one text of a form or for a list of them. With several, each has its
/// language's code beside it. An empty one shows, faintly, what players read in its place.
class LanguageBoxes : public QWidget {
public:
    struct Box {
        /// What is laid out, and what is typed in.
        QWidget* row = nullptr;
        QWidget* field = nullptr;
        std::function<QString()> text = {};
        std::function<void(const QString& text)> setText = {};
    };
    /// The box is to have `name` as its object name, and to call `onEdited` when the user changes it.
    using MakeBox = std::function<Box(const QString& name, const std::function<void()>& onEdited)>;

    /// The author's own language has the box `key`, and French has `key/fr`. A list is typed with commas.
    LanguageBoxes(SettingsForm& form, QString key, QString label, bool isList, MakeBox makeBox);

    /// Brings it up to date with the form.
    void refresh();

private:
    struct Line {
        Box box;
        QLabel* code;
    };

    void addLine();
    void setLanguages(const QStringList& languages);
    QString nameOfBox(qsizetype line) const;
    QString textIn(const QString& language) const;
    /// The form's value, with what is in that box.
    Json valueAfterTyping(qsizetype line) const;

    SettingsForm& m_form;
    QString m_key;
    QString m_label;
    bool m_isList;
    MakeBox m_makeBox;
    QGridLayout* m_grid;
    QStringList m_languages;
    /// Those beyond the languages are hidden.
    std::vector<Line> m_lines;
};

} // namespace tsumiki
