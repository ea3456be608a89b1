#pragma once

#include <QLocale>
#include <QTranslator>

namespace defilade {

/// While it lives, the program speaks one language, and so do Qt's own dialogs.
class Language {
public:
    /// `chosen` is one of `codes()`. Anything else leaves the choice to the system's locale.
    explicit Language(const QString& chosen, const QLocale& system = QLocale::system());
    ~Language();

    /// Such as "de": one for each file in translations/.
    static QStringList codes();
    /// In that language itself, with a note of who translated it.
    static QString nameOf(const QString& code);

private:
    QLocale m_earlierLocale;
    QTranslator m_plurals;
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace defilade
