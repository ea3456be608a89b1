#pragma once

#include <QString>

#include <stdexcept>

namespace defilade {

/// The one way that work fails: a translated sentence for the user that names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Runs `work`, and puts `subject` (a file, an option, a line) before any error that it raises.
template <typename Work>
auto concerning(const QString& subject, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(subject + QStringLiteral(": ") + error.message());
    }
}

} // namespace defilade
