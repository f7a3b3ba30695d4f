#pragma once

#include "editor/edits/EventLines.h"
#include "editor/widgets/FieldEditors.h"
#include "project/actions/EventOwner.h"

namespace tsumiki {

/// The fields of one event, action or choice. It lasts for as long as its line keeps its shape.
class LineForm : public SettingsForm {
    Q_OBJECT

public:
    LineForm(Document& document, const EventOwner& owner, const EventPath& path);

    /// Two lines of one shape have the same rows. Empty where there is no such line.
    static QString shapeOf(const Settings& settings, const Json& events, const EventPath& path);
    EventPath path() const { return m_path; }
    bool shows(const EventOwner& owner, const EventPath& path, const Json& events) const;
    /// Turns to another event, which is quicker than making a form. Returns false, and stays, where it cannot.
    bool turnTo(const EventOwner& owner, const EventPath& path);
    void focusFirstField();

Q_SIGNALS:
    /// For the thing of that key. `map` is empty where it may be any.
    void pickWanted(const QString& key, const QString& map, bool makesWayBack);

protected:
    Vocabulary gatherVocabulary() const override;

private:
    Json readLine() const;
    Result<> writeLine(const Json& line, int gesture) const;
    void addFields(const Fields& fields);
    void addGift(const ActionType& adding);
    void addQuestStep();
    void addItems(const Field& field);
    void addTrigger(const Field& field);
    void addKey(const Field& field);
    void addText(const Field& field);
    void addShortText(const Field& field);
    void addThing(const Field& field);
    void addClip(const Field& field);
    void addParameters(const Field& field, const QStringList& names);
    void askForParameter(const QString& key);
    void addLabelled(const Field& field, const FieldEditor& editor);
    void addButton(const QString& name, const QString& text, const std::function<void()>& act);
    /// That which the line's ids are on.
    QString map() const;

    EventOwner m_owner;
    EventPath m_path;
    QString m_shape;
    /// Its fields may then hold more than the line says, such as a half-typed condition.
    bool m_hasHadFocus = false;
};

} // namespace tsumiki
