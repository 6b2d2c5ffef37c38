bad-size = A diagram is { $least } to { $most } pixels wide.
too-many-routes = A diagram shows at most { $most } routes.
in-route = Route { $number }: { $message }
