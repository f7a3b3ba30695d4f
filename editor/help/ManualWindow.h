#pragma once

#include <QWidget>

class QTextBrowser;

namespace tsumiki {

/// The pages of `docs/`, which the program carries.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// `page` is an English page's file name, and a Japanese studio shows its `.ja.md` twin. Brings the window to the
    /// front.
    void showPage(const QString& page);

private:
    QTextBrowser* m_browser;
};

} // namespace tsumiki
