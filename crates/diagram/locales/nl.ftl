bad-size = Een diagram is { $least } tot { $most } pixels breed.
too-many-routes = Een diagram toont hoogstens { $most } zetten.
in-route = Zet { $number }: { $message }
