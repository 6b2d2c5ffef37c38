bad-size = Un diagramme fait de { $least } à { $most } pixels de large.
too-many-routes = Un diagramme montre au plus { $most } coups.
in-route = Coup { $number } : { $message }
