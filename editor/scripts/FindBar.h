#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace tsumiki {

class CodeEdit;

/// Find and replace, under a script. It is hidden at first.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEdit& code);

    /// With the selection as the text to find.
    void open();

Q_SIGNALS:
    /// Comes before each replacement, which is an undo step of its own.
    void replacing();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Way { Again, Forward, Back };

    void find(Way way);
    void replace();
    void replaceAll();
    Qt::CaseSensitivity sensitivity() const;

    CodeEdit& m_code;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QCheckBox* m_matchesCase;
    QLabel* m_count;
};

} // namespace tsumiki
