#pragma once

#include "editor/document/Document.h"
#include "editor/edits/Names.h"
#include "editor/edits/Vocabulary.h"
#include "editor/widgets/Fields.h"
#include "project/schema/Field.h"

class QLabel;

namespace tsumiki {

/// Rows for one record of `project.json`. Each shows the document and writes straight to it. A key is a path from
/// that record, such as `attack/sound`, and is also its widget's object name.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// What the rows are of, where that is not `project.json`. `write` is given JSON that has not been checked.
    struct Subject {
        /// Empty for `project.json` itself.
        std::function<Json()> read = {};
        std::function<Result<>(const Json& changed, int gesture)> write = {};
    };

    explicit SettingsForm(Document& document, QWidget* parent = nullptr);
    SettingsForm(Document& document, Subject subject, QWidget* parent = nullptr);

    Document& document() const { return m_document; }
    /// It is worked out at most once for each change of the project.
    const Vocabulary& vocabulary() const;
    /// With none, the fields are off.
    void setRoot(const std::optional<Json::json_pointer>& root);
    /// Null where it is absent.
    Json value(const QString& key) const;
    /// Null removes the key. `followUp` then changes the key's record too, in the same step.
    void write(const QString& key, const Json& value, const std::function<void(Json&)>& followUp = {});

    /// Each key of `values`, in one step.
    void writeAll(const Json& values);

    /// The rows that `fields`, and the records inside them, have in `section`. `within` is the key of their record.
    void addSection(const Fields& fields, Section section, const QString& within = {});
    /// Those of one field, which outlasts the form.
    void addRowsOf(const Field& field, Section section = Section::General, const QString& within = {});
    void addHeading(const QString& text);
    /// For a row that no description gives. `show` brings the widget up to date.
    void addField(const QString& label, QWidget* field, const std::function<void()>& show);
    /// The same, with no label. With `matters`, it is shown only while that holds.
    void addRow(QWidget* widget, const std::function<void()>& show = {}, const std::function<bool()>& matters = {});
    void setRowVisible(QWidget* field, bool isVisible) { m_form->setRowVisible(field, isVisible); }
    /// The first choice stands for an absent key.
    void addChoice(const QString& label, const QString& key, const std::function<std::vector<Choice>()>& choices);

protected:
    virtual Vocabulary gatherVocabulary() const { return Vocabulary::of(m_document.project(), {}); }

private:
    Json::json_pointer pointerTo(const QString& key) const;
    void put(Json& json, const QString& key, const Json& value) const;
    void commit(const Json& json, int gesture);
    const Json& subjectJson() const;
    void refresh();
    void showRows();

    Document& m_document;
    Subject m_subject;
    std::optional<Json::json_pointer> m_root;
    /// Null until it is asked for, after each refresh.
    mutable std::shared_ptr<const Json> m_json;
    mutable std::optional<Vocabulary> m_vocabulary;
    FormLayout* m_form;
    QLabel* m_problem;
    std::vector<std::function<void()>> m_refreshers;
    std::function<void()> m_showRowsWhenSeen;
};

} // namespace tsumiki
