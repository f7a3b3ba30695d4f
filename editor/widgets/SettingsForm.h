#pragma once

#include "Document.h"
#include "Fields.h"
#include "Inspection.h"

class QLabel;

namespace tsumiki {

/// Fields for one object of `project.json`. Each shows the document and writes straight to it. A key is a path from
/// that object, such as `touch/sound`, and is also its field's object name.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    struct Number {
        double min = 0;
        double max = 0;
        /// Shown while the key is absent.
        double usual = 0;
        /// How many of the file's units make one of the field's. With 1 the value is whole; with 0 it is kept as typed.
        double scale = 1;
        QString suffix = {};
        /// Shown at `min`, which then removes the key.
        QString automatic = {};
    };
    /// A length that the user sees in blocks.
    static Number blocks(double usual, double max = 1000, const QString& automatic = {});

    explicit SettingsForm(Document& document, QWidget* parent = nullptr);

    Document& document() const { return m_document; }
    /// With none, the fields are off.
    void setRoot(const std::optional<Json::json_pointer>& root);
    /// Null where it is absent.
    Json value(const QString& key) const;
    /// Null removes the key.
    void write(const QString& key, const Json& value);

    void addHeading(const QString& text);
    /// `show` brings the field up to date.
    QWidget* addField(const QString& label, QWidget* field, const std::function<void()>& show);
    QWidget* addNumber(const QString& label, const QString& key, const Number& number);
    /// The first choice stands for an absent key.
    QWidget* addChoice(const QString& label, const QString& key, const std::function<std::vector<Choice>()>& choices);
    QWidget* addChoice(const QString& label, const QString& key, const std::vector<Choice>& choices);
    QWidget* addAsset(const QString& label, const QString& key, AssetType type);
    QWidget* addFlag(const QString& label, const QString& key, bool usual);
    QWidget* addText(const QString& label, const QString& key);
    /// A list of texts, typed with commas between them.
    QWidget* addWords(const QString& label, const QString& key, const QString& usual);
    QWidget* addColour(const QString& label, const QString& key, const QColor& usual);
    void showOnlyIf(QWidget* field, const std::function<bool()>& matters);

private:
    Json::json_pointer pointerTo(const QString& key) const;
    void refresh();

    Document& m_document;
    std::optional<Json::json_pointer> m_root;
    Form* m_form;
    QLabel* m_problem;
    std::vector<std::function<void()>> m_refreshers;
};

/// The names of the project's assets of one type.
QStringList assetsOfType(const Project& project, AssetType type);

} // namespace tsumiki
